/* A frame's commands as bytes. Each stores only how its fields differ from those of the command
 * before it. Private to this module. */
#pragma once

#include "base/bytes.h"
#include "stream/command.h"

void command_list_put(GByteArray *to, const Command *commands, uint32_t count);

/* Sets `from->failed` if a value does not fit its field. The commands are otherwise unchecked. */
void command_list_get(ByteReader *from, Command *commands, uint32_t count);
