id: spanish
name: Español
version: 1.0.0
about: Los menús y el primer día, traducidos por un modelo. The menus and the first day in Spanish, model-translated.
personal: true
# Its ids that start with `off_duty--` are passed over when that pack is off.
after: [off_duty]
