#include "cli/commands/commands.hpp"
#include "cli/commands/grade/options.hpp"
#include "cli/output_guard.hpp"
#include "exercises/built_in.hpp"
#include "exercises/marking.hpp"
#include "support/format.hpp"
#include "support/os/files.hpp"
#include "support/os/interrupt.hpp"

namespace mazewalk::cli {

void generate_autograder(const Arguments& arguments, Console& console) {
    const std::string path = arguments.text("out").value_or("autograder.zip");
    OutputGuard(arguments).admit("out", path, could_be_a_package);
    if (!arguments.has("force") && !os::stream_named(path) && std::filesystem::exists(path))
        throw Error(formatted("{} exists; pass --force to overwrite it", path));
    const Settings settings = settings_of(arguments, default_exercise(), console);
    // A broken suite or reference should show now, and not when the first student submits.
    Settings to_try = settings;
    if (!to_try.reference) to_try.run.clear();
    const sandbox::Host host(std::nullopt);
    std::vector<std::string> warnings;
    assignment_for(to_try, host, warnings);

    const std::string zip = autograder_zip(settings, arguments.text("run"), warnings);
    os::throw_if_interrupted();
    os::write_whole(path, zip);
    for (const std::string& warning : warnings) console.alert(warning);
}

}  // namespace mazewalk::cli
