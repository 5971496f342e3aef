id: hill
name: Hold the hill
version: 1.0.0
about: Four play against four. A team scores for each second that it has the hill to itself.
