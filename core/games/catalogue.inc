// One line a game, by its folder and namespace, in the order of the shelf.
PARLOR_GAME(hearts)
PARLOR_GAME(crazy_eights)
PARLOR_GAME(pig)
PARLOR_GAME(slapjack)
PARLOR_GAME(spit)
PARLOR_GAME(table_football)
PARLOR_GAME(word_lightning)
PARLOR_GAME(go_fish)
