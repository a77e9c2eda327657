/* The worker's side: the only process that loads a runtime. */
#pragma once

/* Answers the runner's requests until it goes away. Returns only if no runner started it. */
int serve_requests(void);
