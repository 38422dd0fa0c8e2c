#include "base/language.h"
#include "cli/commands.h"

int main(int argc, char **argv)
{
    language_start();
    return (int)commands_run(argc, argv);
}
