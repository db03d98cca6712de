import QtQuick
import Parlor.App

// A fact as the playback shows it. The table's facts wait for the playback's end, which at a score
// sheet lies in the next deal, so whatever stays in sight there must follow the events instead.
QtObject {
    id: root

    required property string name
    property var value: App.table.facts[name]
    readonly property Connections following: Connections {
        function onFactsChanged(): void {
            root.catchUp();
        }

        function onStageChanged(): void {
            if (!App.table.busy)
                root.catchUp();
        }

        function onHappened(event: var): void {
            root.happened(event);
        }

        target: App.table
    }

    // A handler sets `value` to what the event made of it.
    signal happened(var event)

    function catchUp(): void {
        value = App.table.facts[name];
    }
}
