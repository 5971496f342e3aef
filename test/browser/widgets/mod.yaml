id: widgets
name: Widgets
version: 1.0.0
about: Every kind of widget, on every screen that takes one, in colours that are hard to read.
