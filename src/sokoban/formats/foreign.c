#include "sokoban/formats/foreign.h"

#include "base/translate.h"

#include <glib.h>
#include <string.h>

#define MARK(bytes) bytes, sizeof(bytes) - 1

const char *foreign_binary(Span bytes)
{
    static const struct {
        size_t at;
        const char *mark;
        size_t length;
        const char *cause;
    } kinds[] = {
        {0, MARK("7z\xBC\xAF"), N_("it is a 7z archive; unpack it first")},
        {0, MARK("Rar!\x1A"), N_("it is a RAR archive; unpack it first")},
        {257, MARK("ustar\0"), N_("it is a tar archive; unpack it first")},
        {257, MARK("ustar  \0"), N_("it is a tar archive; unpack it first")},
        {0, MARK("\xFD\x37zXZ"), N_("it is packed with xz; unpack it first")},
        {4, MARK("1AY&SY"), N_("it is packed with bzip2; unpack it first")},
        {0, MARK("\x28\xB5\x2F\xFD"), N_("it is packed with zstd; unpack it first")},
        {0, MARK("\x1F\x8B"), N_("it is gzipped twice; unpack it first")},
        {0, MARK("PK\3\4"), N_("it is a zip file; unzip it first")},
        {0, MARK("%PDF-"), N_("it is a PDF document; save its levels as plain text")},
        {0, MARK("{\\rtf"), N_("it is rich text (RTF); save it as plain text")},
        {0, MARK("\xD0\xCF\x11\xE0"), N_("it is an Office document; save it as plain text")},
        {0, MARK("\x89PNG"), N_("it is a picture, not a file of levels")},
        {0, MARK("\xFF\xD8\xFF"), N_("it is a picture, not a file of levels")},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++)
        if (span_length(bytes) >= kinds[i].at + kinds[i].length &&
            memcmp(bytes.start + kinds[i].at, kinds[i].mark, kinds[i].length) == 0)
            return _(kinds[i].cause);
    return NULL;
}

const char *foreign_text(Span text)
{
    if (span_starts_with(text, "<!DOCTYPE html") || span_starts_with(text, "<html"))
        return _("it is a web page with no level in it; download the file that it links to");
    if (span_starts_with(text, "version https://git-lfs"))
        return _("it is a Git LFS pointer; fetch the file with 'git lfs pull'");
    return NULL;
}
