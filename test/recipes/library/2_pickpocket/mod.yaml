id: pickpocket
name: Pickpocket
version: 1.0.0
about: A guard that you take down has credits in its pockets. With Achievements, that can earn you one.
