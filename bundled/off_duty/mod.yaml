id: off_duty
name: Off duty
version: 1.0.0
about: Roulette, a jackpot machine, a wheel and twenty-one for the hideout, and an accordion and a guitar to take anywhere.
