#include "app/library/parlor.h"

#include <new>

#include "app/cli/engine.h"

// NOLINTBEGIN(readability-identifier-naming)
struct parlor_engine {
    parlor::cli::Engine engine;
    std::string reply;
};

parlor_engine* parlor_create() {
    return new (std::nothrow) parlor_engine;
}

const char* parlor_command(parlor_engine* engine, const char* command) {
    if (engine == nullptr) {
        return R"({"ok":false,"error":"The engine is null"})";
    }
    if (command == nullptr) {
        return R"({"ok":false,"error":"The command is null"})";
    }
    try {
        engine->reply = engine->engine.answer(command).value_or(R"({"ok":true})");
        return engine->reply.c_str();
    } catch (const std::bad_alloc&) {
        return R"({"ok":false,"error":"There is not enough memory"})";
    } catch (...) {
        return R"({"ok":false,"error":"The engine met a fault of its own"})";
    }
}

void parlor_free(parlor_engine* engine) {
    delete engine;
}
// NOLINTEND(readability-identifier-naming)
