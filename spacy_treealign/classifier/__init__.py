"""The MaxEnt link classifier, and the weights that come with the package."""
