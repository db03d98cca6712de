#include "core/match/settings.h"

#include "core/proto/settings.pb.h"

namespace parlor {

std::string encodeSettings(const Settings& settings) {
    pb::Settings message;
    message.set_muted(!settings.sound);
    message.set_haptics_off(!settings.haptics);
    message.set_four_colours(settings.fourColours);
    for (const TableSetUp& table : settings.tables) {
        auto& added = *message.add_tables();
        added.set_game(table.game);
        added.set_rules(table.rules);
        for (const Player& player : table.players) {
            toMessage(player, *added.add_players());
        }
    }
    return kSettingsFormat.seal(message.SerializeAsString());
}

Expected<Settings, FileFault> decodeSettings(std::string_view bytes) {
    const auto body = kSettingsFormat.unseal(bytes);
    if (!body) {
        return body.error();
    }
    pb::Settings message;
    if (!message.ParseFromString(*body)) {
        return FileFault{.cause = "its contents cannot be read"};
    }
    Settings settings{.sound = !message.muted(),
                      .haptics = !message.haptics_off(),
                      .fourColours = message.four_colours()};
    for (const auto& stored : message.tables()) {
        TableSetUp table{.game = stored.game(), .rules = stored.rules()};
        for (const auto& entry : stored.players()) {
            const auto player = fromMessage(entry);
            if (!player) {
                return FileFault{.cause = "one of its players is impossible"};
            }
            table.players.push_back(*player);
        }
        settings.tables.push_back(std::move(table));
    }
    return settings;
}

}  // namespace parlor
