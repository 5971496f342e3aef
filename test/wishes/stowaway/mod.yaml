id: stowaway
name: Stowaway
version: 1.0.0
about: A smuggler hides on each ship, and sells supplies in mid-job.
