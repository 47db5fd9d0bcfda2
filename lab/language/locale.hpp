// Which language the user's environment asks for.
#pragma once

namespace lab {

// By gettext's rules, but no locale need be generated. See choose_language.
void choose_language_of_locale();

}  // namespace lab
