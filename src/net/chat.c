#include "net/chat.h"

#include "base/utf8.h"

void chat_add(ChatLog *log, int seat, const char *name, const char *text)
{
    ChatLine line = {.seat = seat};
    utf8_copy_printable(line.name, sizeof line.name, name);
    utf8_copy_printable(line.text, sizeof line.text, text);
    if (!utf8_is_blank(line.text)) {
        log->lines[log->count++ % CHAT_HISTORY] = line;
    }
}

const ChatLine *chat_next(const ChatLog *log, int64_t *seen)
{
    if (*seen < log->count - CHAT_HISTORY) {
        *seen = log->count - CHAT_HISTORY;
    }
    return *seen < log->count ? &log->lines[(*seen)++ % CHAT_HISTORY] : NULL;
}

void chat_limit_tick(ChatLimit *limit)
{
    limit->owed_ticks -= limit->owed_ticks > 0;
}

bool chat_limit_allows(ChatLimit *limit, int burst)
{
    if (limit->owed_ticks > (burst - 1) * CHAT_LINE_TICKS) {
        return false;
    }
    limit->owed_ticks += CHAT_LINE_TICKS;
    return true;
}
