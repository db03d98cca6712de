/* Parlor's games for C, and so for Swift, Kotlin and any other language that can call it. */
#ifndef PARLOR_H
#define PARLOR_H

#define PARLOR_EXPORT __attribute__((visibility("default")))

#ifdef __cplusplus
extern "C" {
#endif

/* NOLINTBEGIN: these are C's names and C's syntax. */

/* One table. Engines share nothing; each may be used by one thread at a time. */
typedef struct parlor_engine parlor_engine;

/* An engine with no game yet, or NULL if memory has run out. */
PARLOR_EXPORT parlor_engine* parlor_create(void);

/* Runs one command of `parlor-cli engine`, such as "new hearts players=4", and returns its reply:
 * one JSON object, in UTF-8, with "ok" and, if that is false, "error". A blank line or a comment
 * gets {"ok":true}. It never returns NULL and never throws. The reply is the engine's, and lasts
 * until the next call with that engine. */
PARLOR_EXPORT const char* parlor_command(parlor_engine* engine, const char* command);

/* Accepts NULL. */
PARLOR_EXPORT void parlor_free(parlor_engine* engine);

/* NOLINTEND */

#ifdef __cplusplus
}
#endif

#endif
