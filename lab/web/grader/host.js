// An Emscripten library: the two functions that host.cpp calls.
/* global mergeInto, LibraryManager, Module, UTF8ToString, HEAPU8 */
mergeInto(LibraryManager.library, {
  host_prepare_reply: function (request, bytes, size) {
    Module.reply = Module.host(UTF8ToString(request), HEAPU8.slice(bytes, bytes + size));
    return Module.reply.length;
  },
  host_copy_reply: function (to) {
    HEAPU8.set(Module.reply, to);
  },
});
