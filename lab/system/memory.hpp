// How the process gets its memory.
#pragma once

namespace lab {

// For a short run on one thread. The first touch of each small page costs as much as searching all
// the cells on it, so this has the heap use huge pages, and keep what is freed for the next use.
void prefer_huge_pages();

}  // namespace lab
