# Another mod adds its own to `achievements`, and calls `advance` whenever a player gets closer to one.

sections:
  achievements:
    about: Things that a player can earn.
    fields:
      name: phrase
      task: { type: phrase, about: What the player must do. }
      goal: { default: 1, min: 1, about: How many times they must do it. }

components:
  achiever:
    about: One player's record. It is on their character, so it travels and is saved with them.
    state:
      progress: { type: { map: number }, about: By the achievement's full name. }
    on:
      achievements_opened:
        do:
          - open: { menu: achievements }

functions:
  progress_of:
    takes: { who: agent, achievement: { ref: achievements } }
    gives: who.achiever.progress[full_name(achievement)]
  has_earned:
    takes: { who: agent, achievement: { ref: achievements } }
    gives: progress_of(who, achievement) >= achievement.goal

procedures:
  advance:
    about: Brings a player a step closer to an achievement. It does nothing for anyone else.
    takes:
      who: { type: agent, required: true }
      achievement: { type: { ref: achievements }, required: true }
    do:
      - return_if: not has(who, 'achiever') or has_earned(who, achievement)
      - set: { "who.achiever.progress[full_name(achievement)]": "progress_of(who, achievement) + 1" }
      - if:
          when: has_earned(who, achievement)
          then:
            - effect: { at: who, to: who, sound: success, text: "Achievement: ${achievement.name}", color: "#ffd27a" }

events:
  achievements_opened: {}

inputs:
  achievements: { label: Achievements, key: K, event: achievements_opened }

menus:
  achievements:
    title: Achievements
    items:
      achievement:
        in: definitions('achievements')
        label: ${it.name}
        detail: ${it.task}
        value: ${progress_of(user, it)} of ${it.goal}
        lit: has_earned(user, it)

patches:
  agents:
    crew: { components: { achiever: {} } }
