// Looks once a second at what the main thread's rule is doing. It names a call that does not
// return, and shows the progress of a long search. A search pays only for counting its calls.
#pragma once

namespace lab {

// For the rest of the run. It uses SIGALRM.
void start_watchdog();
// Its note on a long search is English until this is called, which reads the catalogue.
void translate_watchdog();

}  // namespace lab
