#include "toolchain/program_sign.hpp"

#include "toolchain/c_files.hpp"
#include "toolchain/c_source.hpp"
#include "toolchain/java_source.hpp"

namespace mazewalk {

ProgramSign program_sign(const DownloadEntry& file) {
    const HandedIn named{file.name};
    ProgramSign program = is_named_as_a_test(named) ? ProgramSign::part : ProgramSign::named;
    if (is_named_as_a_program(named) || file.name == "a.out") program = ProgramSign::usual;
    const bool may_be_renamed = extension_of(file.name).empty() || has_extension(file.name, ".txt .out");
    if (has_extension(file.name, ".h .hpp .o .so .class .in") || (is_document(file.name) && !may_be_renamed))
        return ProgramSign::none;

    const std::string start = file.start(telling_bytes);
    if (is_c_or_cpp(named)) return defines_main(normalised_source(start)) ? program : ProgramSign::part;
    if (has_extension(file.name, ".java") || has_extension(stem_of(file.name), ".java"))
        return JavaSource(start).declares(file.name.substr(0, file.name.find('.'))) ? ProgramSign::usual
                                                                                    : program;
    if (may_be_renamed)
        return starts_an_executable(start) || looks_like_a_program(start) ? program : ProgramSign::none;
    return program == ProgramSign::usual ? program : ProgramSign::perhaps;
}

}  // namespace mazewalk
