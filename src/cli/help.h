/* The help, made from the commands' own tables. The man page is made from it in turn. */
#ifndef HITMASK_APP_HELP_H
#define HITMASK_APP_HELP_H

#include "cli/command.h"
#include "support/buffer.h"

/** `commands` ends with NULL. */
void help_overview(const Command *const *commands, const Command *sandbox, Buffer *out);

void help_command(const Command *command, Buffer *out);

#endif
