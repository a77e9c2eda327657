#include "runner/protocol.h"

#include <errno.h>
#include <string.h>
#include <sys/socket.h>

bool protocol_send(int socket, json_t *message)
{
    g_autofree char *line = json_to_line(message);
    json_decref(message);
    for (size_t done = 0, size = strlen(line); done < size;) {
        ssize_t sent = send(socket, line + done, size - done, MSG_NOSIGNAL);
        if (sent < 0 && errno != EINTR)
            return false;
        done += MAX(sent, 0);
    }
    return true;
}
