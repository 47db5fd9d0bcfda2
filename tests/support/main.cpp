#include <gmock/gmock.h>

#include <cstdlib>

int main(int argc, char** argv) {
  // Properties are seeded, so that a failure repeats. Set RC_PARAMS to try other seeds.
  setenv("RC_PARAMS", "seed=1 max_success=200", /*overwrite=*/0);
  // The rules that tests compile stay out of the user's own cache.
  setenv("XDG_CACHE_HOME", BFSLAB_BINARY_DIR "/test-cache", /*overwrite=*/1);
  // The tests expect English, whatever the developer's locale.
  setenv("LANGUAGE", "en", /*overwrite=*/1);
  testing::InitGoogleMock(&argc, argv);
  return RUN_ALL_TESTS();
}
