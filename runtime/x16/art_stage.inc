; How positions are stored: the y of a hidden sprite, and how many high bytes an x can have.
HIDDEN_Y = 0
X_PAGES  = 2
