#include "core/night/names.h"

#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <set>

#include "core/table/words.h"

namespace parlor {
namespace {

// What utf8proc puts before each character when it is asked to.
constexpr char kCharacterStart = '\xFF';

// The look-alikes that UTF8PROC_LUMP leaves out.
utf8proc_int32_t plainer(utf8proc_int32_t letter, void* /*data*/) {
    constexpr std::u32string_view kApostrophes = U"`´ʻ‛′＇";
    constexpr utf8proc_int32_t kBlankBraille = 0x2800;
    return kApostrophes.find(static_cast<char32_t>(letter)) != std::u32string_view::npos ? '\''
           : letter == kBlankBraille                                                     ? ' '
                                                                                         : letter;
}

// Bytes that are not UTF-8 stay as they are.
std::string mapped(std::string_view text, int options, utf8proc_custom_func custom = nullptr) {
    utf8proc_uint8_t* bytes = nullptr;
    const auto size = utf8proc_map_custom(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                          std::ssize(text), &bytes,
                                          static_cast<utf8proc_option_t>(options), custom, nullptr);
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(bytes, &std::free);
    return size < 0 ? std::string(text) : std::string(bytes, bytes + size);
}

std::string numbered(std::string_view name, int number) {
    const std::string suffix = " " + std::to_string(number);
    std::string kept;
    auto room = kLongestName - std::ssize(suffix);
    for (const char byte : mapped(name, UTF8PROC_COMPOSE | UTF8PROC_CHARBOUND)) {
        room -= byte == kCharacterStart ? 1 : 0;
        if (room >= 0 && byte != kCharacterStart) {
            kept += byte;
        }
    }
    return std::string(trimmed(kept)) + suffix;
}

}  // namespace

std::string nameKey(std::string_view name) {
    std::string key = mapped(name,
                             UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD |
                                 UTF8PROC_IGNORE | UTF8PROC_STRIPCC | UTF8PROC_LUMP,
                             &plainer);
    const auto bothSpaces = [](char one, char next) { return one == ' ' && next == ' '; };
    key.erase(std::unique(key.begin(), key.end(), bothSpaces), key.end());
    return std::string(trimmed(key));
}

bool sameName(std::string_view one, std::string_view other) {
    return nameKey(one) == nameKey(other);
}

void tellApart(Players& players) {
    std::set<std::string> taken;
    std::vector<Player*> namesakes;
    for (const bool person : {true, false}) {
        for (Player& player : players) {
            if (player.isPerson() == person && !taken.insert(nameKey(player.name)).second) {
                namesakes.push_back(&player);
            }
        }
    }
    for (Player* player : namesakes) {
        int number = 2;
        while (!taken.insert(nameKey(numbered(player->name, number))).second) {
            ++number;
        }
        player->name = numbered(player->name, number);
    }
}

// FNV-1a. Stored files depend on it, so it can never change.
PersonId idFromName(std::string_view name, int namesakes) {
    PersonId id = 0xCBF29CE484222325U;
    for (const char byte : std::string(name) + std::string(namesakes, '\0')) {
        id = (id ^ static_cast<std::uint8_t>(byte)) * 0x100000001B3U;
    }
    return std::max<PersonId>(id, 1);
}

Player personNamed(const std::string& name) {
    return {.name = name, .id = idFromName(name)};
}

void giveIdsFromNames(Players& players) {
    std::multiset<std::pair<DeviceId, std::string>> seen;
    for (Player& player : players) {
        if (player.isPerson() || player.device != kHostDevice) {
            const std::pair place(player.device, player.name);
            player.id = idFromName(player.name, static_cast<int>(seen.count(place)));
            seen.insert(place);
        }
    }
}

}  // namespace parlor
