id: station
name: The station
version: 1.0.0
about: Build the hideout into a station, with drones, traders, visitors, farms and colonists.
