id: borrowed_time
name: Borrowed time
version: 1.0.0
about: A mode in which each kill buys seconds. Fell eight guards before the clock runs out.
