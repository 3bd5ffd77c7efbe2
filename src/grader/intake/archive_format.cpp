#include <archive.h>
#include <archive_entry.h>

#include <algorithm>
#include <clocale>
#include <memory>

#include "grader/intake/archives.hpp"
#include "support/format.hpp"
#include "support/os/interrupt.hpp"
#include "support/os/scratch.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk {
namespace {

using Archive = std::unique_ptr<archive, int (*)(archive*)>;

constexpr std::string_view damaged_archive = "is damaged or empty, or is no zip, 7z, RAR or tar archive";

/// libarchive gives names in the thread's locale, and loses those that do not fit in it.
class Utf8Names {
public:
    Utf8Names() : earlier_(uselocale(utf8())) {}
    Utf8Names(const Utf8Names&) = delete;
    Utf8Names& operator=(const Utf8Names&) = delete;
    ~Utf8Names() { uselocale(earlier_); }

private:
    static locale_t utf8() {
        static locale_t locale = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
        return locale;
    }

    locale_t earlier_;
};

/// A name that is not UTF-8 is in code page 437, says the zip format. Any other stays distinct that way.
std::string decoded_name(std::string name) {
    constexpr std::u32string_view upper_half =
        U"ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐"
        U"└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00A0";
    static_assert(upper_half.size() == 128);
    const bool is_utf8 = valid_utf8(name) == name;
    // In Japanese and Chinese code pages, that byte may be half of a letter.
    if (is_utf8 || !contains(name, '/')) std::ranges::replace(name, '\\', '/');
    while (name.starts_with("./")) name.erase(0, 2);
    if (is_utf8) return name;
    std::u32string decoded;
    for (const unsigned char c : name) decoded += c < 128 ? c : upper_half[c - 128];
    return to_utf8(decoded);
}

class Unpacker {
public:
    explicit Unpacker(Allowance& allowance) : allowance_(allowance) {
        // The streaming zip reader would take a download that was cut short for a smaller class.
        archive_read_support_format_zip_seekable(reader_.get());
        // Some other filters would start a program of the machine's on the student's bytes.
        for (const auto support : {archive_read_support_format_tar, archive_read_support_format_7zip,
                                   archive_read_support_format_rar, archive_read_support_format_rar5,
                                   archive_read_support_filter_gzip, archive_read_support_filter_bzip2,
                                   archive_read_support_filter_xz, archive_read_support_filter_lzma,
                                   archive_read_support_filter_lzip, archive_read_support_filter_zstd,
                                   archive_read_support_filter_lz4, archive_read_support_filter_compress})
            support(reader_.get());
    }

    archive* reader() const { return reader_.get(); }

    Unpacked run(int opening_status) {
        const std::string flaw =
            opening_status < ARCHIVE_WARN ? std::string(damaged_archive) : read_entries();
        std::ranges::stable_sort(files_, {}, &HandedIn::path);
        for (std::size_t i = 0; i + 1 < files_.size(); ++i)
            if (files_[i].path == files_[i + 1].path && !files_[i].path.ends_with('/'))
                files_[i] = without_content(files_[i].path, "is replaced by a later file of the same name");
        return {std::move(files_), flaw};
    }

private:
    static HandedIn without_content(const std::string& path, std::string flaw) {
        return {.path = path, .read = [](std::size_t) { return std::string(); }, .flaw = std::move(flaw)};
    }

    /// Where entries cannot be skipped, even unwanted ones take time to decompress.
    bool can_skip_entries() const {
        const int format = archive_format(reader()) & ARCHIVE_FORMAT_BASE_MASK;
        return archive_filter_code(reader(), 0) == ARCHIVE_FILTER_NONE &&
               (format == ARCHIVE_FORMAT_ZIP || format == ARCHIVE_FORMAT_TAR);
    }

    std::string read_entries() {
        std::int64_t left_to_decompress = 4 * allowance_.bytes;
        for (archive_entry* entry = nullptr;;) {
            os::throw_if_interrupted();
            const int status = archive_read_next_header(reader(), &entry);
            if (status == ARCHIVE_EOF) return "";
            if (status != ARCHIVE_OK && status != ARCHIVE_WARN) return std::string(damaged_archive);
            if (archive_entry_pathname(entry) == nullptr)
                return "has a name that cannot be read, as happens where the locale C.UTF-8 is missing";
            const std::int64_t cost =
                can_skip_entries() ? 0 : std::max<std::int64_t>(archive_entry_size(entry), 0);
            if (--allowance_.entries < 0 || cost > left_to_decompress) return "unpacks to far too much";
            left_to_decompress -= cost;
            add(entry);
        }
    }

    void add(archive_entry* entry) {
        std::string path = decoded_name(archive_entry_pathname(entry));
        if (path.empty() || path == "." || is_clutter(path)) return;
        if (archive_entry_filetype(entry) == AE_IFDIR && !path.ends_with('/')) path += '/';
        const std::uint64_t from = spool_->size();
        if (std::string flaw = path.ends_with('/') ? "" : keep_content(entry, path); !flaw.empty())
            return files_.push_back(without_content(path, std::move(flaw)));
        files_.push_back({path, [spool = spool_, from, size = spool_->size() - from](std::size_t most) {
                              return spool->read(from, std::min<std::uint64_t>(size, most));
                          }});
    }

    /// Gives the entry's flaw, if it has one.
    std::string keep_content(archive_entry* entry, std::string_view path) {
        if (escapes_archive(path)) return "leads outside the archive";
        if (archive_entry_filetype(entry) != AE_IFREG || archive_entry_hardlink(entry) != nullptr)
            return "is a link";
        if (archive_entry_is_encrypted(entry) != 0) return "needs a password";
        const std::int64_t room = std::min(allowance_.file_bytes, allowance_.bytes);
        for (std::int64_t kept = 0; std::max<std::int64_t>(kept, archive_entry_size(entry)) <= room;) {
            const la_ssize_t count = archive_read_data(reader(), buffer_.data(), buffer_.size());
            if (count == 0) return "";
            if (count < 0) return "is damaged in the archive, or packed in an unusual way";
            spool_->write({buffer_.data(), static_cast<std::size_t>(count)});
            kept += count;
            allowance_.bytes -= count;
        }
        return formatted("unpacks to more than {} MiB", std::max<std::int64_t>(room, 0) >> 20);
    }

    Utf8Names names_;
    Archive reader_{archive_read_new(), archive_read_free};
    Allowance& allowance_;
    std::shared_ptr<os::Spool> spool_ = std::make_shared<os::Spool>();
    std::string buffer_ = std::string(64 << 10, '\0');
    Files files_;
};

}  // namespace

Unpacked unpack_file(const os::Path& archive, Allowance& allowance) {
    Unpacker unpacker(allowance);
    return unpacker.run(archive_read_open_filename(unpacker.reader(), archive.c_str(), 64 << 10));
}

Unpacked unpack_bytes(std::string_view archive, Allowance& allowance) {
    Unpacker unpacker(allowance);
    return unpacker.run(archive_read_open_memory(unpacker.reader(), archive.data(), archive.size()));
}

bool escapes_archive(std::string_view path) {
    return path.starts_with('/') || path.substr(std::min<std::size_t>(1, path.size())).starts_with(":/") ||
           std::ranges::count(split_words(path, "/"), "..") > 0;
}

std::string zip_of(const std::vector<ZippedFile>& files) {
    const Utf8Names names;
    std::string bytes;
    const auto append = [](archive*, void* text, const void* more, std::size_t size) {
        static_cast<std::string*>(text)->append(static_cast<const char*>(more), size);
        return static_cast<la_ssize_t>(size);
    };
    const Archive writer(archive_write_new(), archive_write_free);
    archive_write_set_format_zip(writer.get());
    archive_write_set_bytes_per_block(writer.get(), 0);
    bool written = archive_write_open(writer.get(), &bytes, nullptr, append, nullptr) == ARCHIVE_OK;
    for (const ZippedFile& file : files) {
        const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(),
                                                                             archive_entry_free);
        archive_entry_set_pathname(entry.get(), file.path.c_str());
        archive_entry_set_mode(entry.get(), AE_IFREG | (file.executable ? 0755 : 0644));
        archive_entry_set_size(entry.get(), std::ssize(file.content));
        written = written && archive_write_header(writer.get(), entry.get()) >= ARCHIVE_WARN &&
                  archive_write_data(writer.get(), file.content.data(), file.content.size()) >= 0;
    }
    if (archive_write_close(writer.get()) != ARCHIVE_OK || !written) throw Error("cannot pack the zip");
    return bytes;
}

}  // namespace mazewalk
