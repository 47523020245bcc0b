#include "formats/tmx/syntax/layer_data.h"

#include <string.h>
#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include "base/memory.h"

enum {
    GID_BYTES = 4,
    BASE64_BITS = 6,
    ZLIB_OR_GZIP = MAX_WBITS + 32 /* tells zlib to accept either header */
};

static const char SPACES[] = " \t\r\n";

typedef struct {
    uint8_t *items;
    size_t size;
} Bytes;

typedef enum {
    UNPACKED,
    UNPACKED_TOO_MUCH,
    UNPACK_FAILED
} Unpacking;

typedef struct {
    uint32_t *gids;
    int count;
    const Element *holder;
    Unpacker *unpacker;
    Error *error;
} Decoder;

#define DECODER_FAIL(decoder, ...) FAIL_AT((decoder)->error, (decoder)->holder->origin, __VA_ARGS__)

static bool check_length(const Decoder *decoder, int found)
{
    return found == decoder->count ||
           DECODER_FAIL(decoder,
                        "the layer's data has the wrong length: %d tiles, where its size needs %d",
                        found, decoder->count);
}

static bool read_elements(const Decoder *decoder)
{
    int found = 0;
    FOR_CHILDREN (tile, decoder->holder, "tile") {
        long long gid = 0;
        if (!xml_integer(tile, "gid", &gid, decoder->error)) {
            return false;
        }
        if (found < decoder->count) {
            decoder->gids[found] = (uint32_t)gid;
        }
        found++;
    }
    return check_length(decoder, found);
}

static bool read_csv(const Decoder *decoder, const char *text)
{
    int found = 0;
    for (text += strspn(text, SPACES); *text; text += strspn(text, SPACES)) {
        char *end = NULL;
        const unsigned long long gid = strtoull(text, &end, 10);
        /* A script that writes JSON may spell a whole number as 1.0. */
        end += end != text && *end == '.' ? 1 + strspn(end + 1, "0") : 0;
        if (end == text || gid > UINT32_MAX || (*end >= '1' && *end <= '9')) {
            return DECODER_FAIL(decoder, "tile %d of the layer's data, \"%.*s\", is no tile number",
                                found + 1, (int)strcspn(text, ",\r\n"), text);
        }
        if (found < decoder->count) {
            decoder->gids[found] = (uint32_t)gid;
        }
        found++;
        text = end + strspn(end, SPACES);
        text += *text == ',';
    }
    return check_length(decoder, found);
}

/* `bytes` has room for as many as the text has letters. */
static bool decode_base64(const char *text, Bytes *bytes)
{
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    uint32_t pending = 0;
    int bits = 0;
    for (; *text && *text != '='; text++) {
        const char *digit = strchr(DIGITS, *text);
        if (digit) {
            pending = pending << BASE64_BITS | (uint32_t)(digit - DIGITS);
            bits += BASE64_BITS;
        } else if (!strchr(SPACES, *text)) {
            return false;
        }
        if (bits >= 8) {
            bits -= 8;
            bytes->items[bytes->size++] = (uint8_t)(pending >> bits);
        }
    }
    return text[strspn(text, "= \t\r\n")] == '\0';
}

/* Each fills `plain` up to its size, and leaves the size at what was written. */
static Unpacking unpack_zlib(Bytes packed, Bytes *plain)
{
    z_stream stream = {.next_in = packed.items,
                       .avail_in = (uInt)packed.size,
                       .next_out = plain->items,
                       .avail_out = (uInt)plain->size};
    if (inflateInit2(&stream, ZLIB_OR_GZIP) != Z_OK) {
        return UNPACK_FAILED;
    }
    const int status = inflate(&stream, Z_FINISH);
    plain->size = stream.total_out;
    inflateEnd(&stream);
    if (stream.avail_out == 0) {
        return UNPACKED_TOO_MUCH;
    }
    return status == Z_STREAM_END ? UNPACKED : UNPACK_FAILED;
}

void unpacker_free(Unpacker *unpacker)
{
    ZSTD_freeDCtx(unpacker->zstd);
    unpacker->zstd = NULL;
}

static Unpacking unpack_zstd(Unpacker *unpacker, Bytes packed, Bytes *plain)
{
    unpacker->zstd = unpacker->zstd ? unpacker->zstd : ZSTD_createDCtx();
    if (!unpacker->zstd) {
        return UNPACK_FAILED;
    }
    plain->size =
        ZSTD_decompressDCtx(unpacker->zstd, plain->items, plain->size, packed.items, packed.size);
    if (ZSTD_getErrorCode(plain->size) == ZSTD_error_dstSize_tooSmall) {
        return UNPACKED_TOO_MUCH;
    }
    return ZSTD_isError(plain->size) ? UNPACK_FAILED : UNPACKED;
}

static bool read_bytes(const Decoder *decoder, Bytes bytes)
{
    if (bytes.size % GID_BYTES != 0) {
        return DECODER_FAIL(decoder,
                            "the layer's data has the wrong length: %zu bytes, where its size "
                            "needs %d",
                            bytes.size, decoder->count * GID_BYTES);
    }
    if (!check_length(decoder, (int)(bytes.size / GID_BYTES))) {
        return false;
    }
    for (int i = 0; i < decoder->count; i++) {
        const uint8_t *at = &bytes.items[i * GID_BYTES];
        decoder->gids[i] = (uint32_t)(at[0] | at[1] << 8 | at[2] << 16) | (uint32_t)at[3] << 24;
    }
    return true;
}

static bool read_compressed(const Decoder *decoder, Bytes packed, const char *compression)
{
    const bool zstd = strcmp(compression, "zstd") == 0;
    if (!zstd && strcmp(compression, "zlib") != 0 && strcmp(compression, "gzip") != 0) {
        return DECODER_FAIL(decoder, "the compression \"%.32s\" is not zlib, gzip or zstd",
                            compression);
    }
    /* One byte to spare tells data that fills the layer from data that goes on. */
    const size_t room = (size_t)decoder->count * GID_BYTES + 1;
    Bytes plain = {NEW_ARRAY(uint8_t, room), room};
    const Unpacking outcome =
        zstd ? unpack_zstd(decoder->unpacker, packed, &plain) : unpack_zlib(packed, &plain);
    const bool read =
        (outcome != UNPACK_FAILED ||
         DECODER_FAIL(decoder, "the layer's %s data is damaged or cut short", compression)) &&
        (outcome != UNPACKED_TOO_MUCH ||
         DECODER_FAIL(decoder, "the layer's data inflates past the limit of its size, %d tiles",
                      decoder->count)) &&
        read_bytes(decoder, plain);
    free(plain.items);
    return read;
}

static bool read_base64(const Decoder *decoder, const char *text, const char *compression)
{
    Bytes bytes = {NEW_ARRAY(uint8_t, strlen(text) + 1), 0};
    const bool read =
        (decode_base64(text, &bytes) || DECODER_FAIL(decoder, "the layer's data is not base64")) &&
        (compression[0] ? read_compressed(decoder, bytes, compression)
                        : read_bytes(decoder, bytes));
    free(bytes.items);
    return read;
}

bool layer_data_read(uint32_t *gids, int count, DataFormat format, const Element *holder,
                     Error *error)
{
    Decoder decoder = {
        .count = count, .holder = holder, .unpacker = format.unpacker, .error = error};
    decoder.gids = gids;
    const char *encoding = format.encoding;
    const char *text = holder->text ? holder->text : "";
    if (!encoding[0]) {
        return read_elements(&decoder);
    }
    if (strcmp(encoding, "csv") == 0) {
        return read_csv(&decoder, text);
    }
    if (strcmp(encoding, "base64") == 0) {
        return read_base64(&decoder, text, format.compression);
    }
    return DECODER_FAIL(&decoder, "the encoding \"%.32s\" is not csv or base64", encoding);
}
