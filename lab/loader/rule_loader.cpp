#include "loader/rule_loader.hpp"

#include <dlfcn.h>

#include "core/message.hpp"
#include "loader/bundled.hpp"
#include "loader/crash_guard.hpp"
#include "loader/rule_compiler.hpp"
#include "system/files.hpp"
#include "system/paths.hpp"
#include "text/strings.hpp"

namespace lab {
namespace {

std::shared_ptr<const Rule> open_library(const std::string& name, const fs::path& path,
                                         const Where& named_at) {
  const LoadingRule loading(name);
  void* const handle = dlopen(fs::absolute(path).c_str(), RTLD_NOW | RTLD_LOCAL);
  if (handle == nullptr) {
    throw InputError(named_at, "cannot load the rule '" + name + "': " + dlerror());
  }
  const std::shared_ptr<void> library(handle, dlclose);
  const auto entry = reinterpret_cast<decltype(&bfslab_rule_v1)>(dlsym(handle, "bfslab_rule_v1"));
  if (entry == nullptr) {
    throw InputError(named_at, "the rule '" + name + "' lacks its entry symbol, bfslab_rule_v1; " +
                                   "end its source with BFSLAB_RULE(TheStruct)");
  }
  try {
    return std::make_shared<Rule>(name, entry(), library);
  } catch (const RuleError& error) {
    throw InputError(named_at, error.what());
  }
}

}  // namespace

std::shared_ptr<const Rule> load_rule(const std::string& name, const fs::path& folder,
                                      const Where& named_at) {
  const std::string ending = lowercase(fs::path(name).extension().string());
  if (ending == ".so") return open_library(name, folder / name, named_at);
  if (ending == ".cpp" || ending == ".cc" || ending == ".cxx") {
    const CompiledRule compiled = compile_rule(folder / name, named_at);
    return open_library(name, compiled.library, named_at);
  }
  const std::vector<std::string> names = bundled_rules();
  if (const auto bundled = find_name(name, names)) {
    return open_library(*bundled, paths::rules() / (*bundled + ".so"), named_at);
  }
  std::error_code ignored;
  const bool has_source = fs::exists(folder / (name + ".cpp"), ignored);
  throw InputError(named_at, tr("unknown rule {name}", {{"name", in_quotes(name)}}) +
                                 (has_source ? did_you_mean(name + ".cpp", {name + ".cpp"})
                                             : did_you_mean(name, names)));
}

}  // namespace lab
