id: wiretap
name: Wiretap
version: 1.0.0
about: A contract to bug a relay, wait for the recording, and fetch the tape.
