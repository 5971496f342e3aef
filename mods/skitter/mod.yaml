id: skitter
name: Skitters
version: 1.0.0
about: A six-legged hunter for derelicts and the Zone. It can be killed, and its glowing sac is a lamp that sells.
