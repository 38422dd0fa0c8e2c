#include "cli/commands.h"

#include <locale.h>

int main(int argc, char **argv)
{
    /* Only the character set: numbers in files and JSON keep their decimal point everywhere. */
    setlocale(LC_CTYPE, "");
    return (int)commands_run(argc, argv);
}
