import Parlor

// The cards that a host and a guest compare, so that nobody can sit unseen between them.
CardRow {
    objectName: "matchingCards"
    cardWidth: 64
}
