/* Uses the installed library from C, in a folder where it may write. */
#define _XOPEN_SOURCE 700

#include <parlor.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

static int failures;

static void expect(parlor_engine* engine, const char* command, const char* part) {
    const char* reply = parlor_command(engine, command);
    if (strstr(reply, part) == NULL) {
        fprintf(stderr, "%.60s: expected %s in %.300s\n", command ? command : "NULL", part, reply);
        ++failures;
    }
}

static void playsHeartsToTheEnd(parlor_engine* engine) {
    int moves = 0;
    expect(engine, "new hearts players=4 seed=7 deals=1", "{\"ok\":true}");
    for (;;) {
        char command[64];
        char move[32];
        int seat;
        const char* found = strstr(parlor_command(engine, "status"), "\"to_act\":[");
        if (found == NULL || sscanf(found, "\"to_act\":[%d", &seat) != 1) {
            break;
        }
        snprintf(command, sizeof command, "hint %d medium", seat);
        found = strstr(parlor_command(engine, command), "\"move\":\"");
        if (found == NULL || sscanf(found, "\"move\":\"%31[^\"]", move) != 1 || ++moves > 100) {
            break;
        }
        snprintf(command, sizeof command, "move %d %s", seat, move);
        expect(engine, command, "{\"ok\":true}");
    }
    expect(engine, "status", "\"over\":true");
    if (moves != 4 + 52) {
        fprintf(stderr, "a deal of Hearts took %d moves\n", moves);
        ++failures;
    }
}

static void carriesAGameToAnotherEngine(parlor_engine* first, parlor_engine* second) {
    expect(first, "new crazy-eights players=2 hands=9H,2C/3H,KC stock=5H,JS", "\"ok\":true");
    expect(first, "move 0 play 9H", "\"ok\":true");
    expect(second, "status", "There is no game yet");
    expect(first, "save carried.save", "\"ok\":true");
    expect(second, "load carried.save", "\"ok\":true");
    expect(second, "view 0", "\"hand\":[\"2C\"]");
}

static void refusesBadCalls(parlor_engine* engine) {
    expect(NULL, "games", "The engine is null");
    expect(engine, NULL, "The command is null");
    expect(engine, "", "{\"ok\":true}");
    expect(engine, "juggle", "There is no command");
    expect(engine, "\xff\xfe", "\xef\xbf\xbd");
    expect(engine, "load missing.save", "does not exist");
    parlor_free(NULL);
}

/* There is no room for a copy of the command. */
static void refusesAHugeCommandUnread(parlor_engine* engine) {
    const size_t size = (size_t)64 << 20;
    char* huge = calloc(size + 1, 1);
    struct rlimit usual, tight;
    memset(huge, 'x', size);
    getrlimit(RLIMIT_AS, &usual);
    tight = usual;
    tight.rlim_cur = size;
    setrlimit(RLIMIT_AS, &tight);
    expect(engine, huge, "longer than 64 KiB");
    setrlimit(RLIMIT_AS, &usual);
    free(huge);
}

/* The engine reads a file whole, and here there is no room for it. */
static void outlivesAnException(parlor_engine* engine) {
    FILE* file = fopen("large.save", "wb");
    struct rlimit usual, tight;
    fseek(file, 1000000, SEEK_SET);
    fputc(0, file);
    fclose(file);
    getrlimit(RLIMIT_AS, &usual);
    tight = usual;
    tight.rlim_cur = 0;
    setrlimit(RLIMIT_AS, &tight);
    expect(engine, "load large.save", "There is not enough memory");
    setrlimit(RLIMIT_AS, &usual);
    expect(engine, "view 0", "\"hand\":[\"2C\"]");
}

int main(void) {
    parlor_engine* first = parlor_create();
    parlor_engine* second = parlor_create();
    playsHeartsToTheEnd(first);
    carriesAGameToAnotherEngine(first, second);
    refusesBadCalls(first);
    refusesAHugeCommandUnread(first);
    outlivesAnException(first);
    parlor_free(first);
    parlor_free(second);
    return failures == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
