import QtQuick
import Parlor

GameTable {
    id: root

    readonly property bool wide: width > 600 && width > height
    readonly property bool running: facts.phase === "running"
    readonly property bool typed: rules.mode === "typed"
    readonly property var lists: Array.from(facts.lists)
    // The first person to the player's left, who counts or allows their words; -1 among bots.
    // Only one may count, but any device may allow a word.
    readonly property int judge: {
        const latest = Math.max(0, lists.length - 1);
        const others = [...Array(table.playerCount - 1).keys()].map(step => (latest + step + 1) % table.playerCount);
        return others.find(seat => typed ? table.seat(seat).here : !table.seat(seat).bot) ?? -1;
    }
    // Refused this turn; `doubtful` are those of them that the judge could still allow.
    property var refusedWords: []
    readonly property var doubtful: table.seat(judge).legal.length > 0 && lists.length > 0 ? refusedWords.filter(word => table.wouldAccept(judge, `allow ${word}`)) : []
    // The last turn ends the game, so it waits at its very end for them to be settled.
    readonly property bool unsettled: running && lists.length === table.playerCount * rules.turns && doubtful.length > 0
    property bool givenUp: false
    readonly property bool lastCall: unsettled && (givenUp || clock.seconds === 0)

    function offer(word: string): void {
        if (word !== "" && !table.playAs(facts.player, `word ${word}`) && !refusedWords.includes(word))
            refusedWords = [word].concat(refusedWords);
    }

    function finishTurn(): void {
        table.playAs(facts.player, "done");
    }

    function allow(word: string): void {
        table.playAs(judge, `allow ${word}`);
        if (givenUp && doubtful.length === 0)
            finishTurn();
    }

    scrolls: true
    summary: Qt.resolvedUrl("words/WordLists.qml")
    onUnsettledChanged: table.holdAlarm(unsettled)
    onRunningChanged: if (running)
        refusedWords = []
    onHappened: event => timeUp.follow(event)

    AlarmClock {
        id: clock
    }

    PromptLine {
        id: line

        width: root.width
        tallest: root.height / 5
        text: root.lastCall ? qsTr("The last words to settle") : root.table.prompt
    }

    Item {
        anchors.top: line.bottom
        anchors.topMargin: Theme.gap
        anchors.bottom: parent.bottom
        anchors.bottomMargin: Theme.gap
        anchors.horizontalCenter: parent.horizontalCenter
        width: Math.min(root.width - 2 * Theme.gap, 980)

        BetweenTurns {
            anchors.fill: parent
            visible: !root.running && !root.table.over
            wide: root.wide
            judge: root.judge
            doubtful: root.doubtful
            onAllowed: word => root.allow(word)
        }

        RunningTurn {
            anchors.fill: parent
            visible: root.running && !root.lastCall
            wide: root.wide
            typed: root.typed
            judge: root.judge
            doubtful: root.doubtful
            seconds: clock.seconds
            share: Math.max(0, clock.milliseconds) / (1000 * root.rules.seconds)
            onOffered: word => root.offer(word)
            onAllowed: word => root.allow(word)
            onFinished: root.unsettled ? root.givenUp = true : root.finishTurn()
        }

        Panel {
            id: settling

            objectName: "lastCall"
            width: root.wide ? Math.min(Theme.scaled(344), 0.75 * parent.width) : parent.width
            visible: root.lastCall
            spacing: Theme.margin

            DoubtfulWords {
                width: settling.innerWidth
                judge: root.judge
                words: root.lastCall ? root.doubtful : []
                onAllowed: word => root.allow(word)
            }

            PillButton {
                objectName: "finish"
                width: settling.innerWidth
                text: qsTr("No more: see who won")
                lines: root.wide ? 1 : 2
                primary: true
                onClicked: root.finishTurn()
            }
        }

        WordLists {
            x: root.wide ? settling.width + Theme.gap : 0
            y: root.wide ? 0 : settling.height + Theme.gap
            width: parent.width - x
            height: parent.height - y
            visible: root.lastCall
        }
    }

    // A red frame round the table blinks with each of the last seconds.
    Rectangle {
        anchors.fill: parent
        z: -1
        color: "transparent"
        border.color: Qt.lighter(Theme.alert, 1.3)
        border.width: 6
        opacity: root.running && clock.seconds > 0 && clock.seconds <= 10 ? (Theme.still ? 1 : clock.milliseconds % 1000 / 1000) : 0
    }

    TimeUp {
        id: timeUp

        anchors.fill: parent
    }
}
