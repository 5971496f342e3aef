id: loud_and_lethal
name: Loud and lethal
version: 1.0.0
about: Every gun hits harder and is heard further, and medkits heal less.
