#include "submission/zip.hpp"

#include <minizip/unzip.h>
#include <minizip/zip.h>

#include <algorithm>

#include "support/format.hpp"
#include "support/unicode.hpp"

namespace mazewalk {
namespace {

constexpr unsigned long encrypted_flag = 1;
constexpr unsigned long utf8_flag = 1 << 11;
constexpr unsigned long made_on_unix = 3 << 8;
constexpr unsigned long type_bits = 0170000, regular_file = 0100000, symbolic_link = 0120000;

}  // namespace

/// A string that minizip can treat as a file.
struct MemoryFile {
    std::string bytes;
    std::size_t at = 0;

    static MemoryFile& of(void* stream) { return *static_cast<MemoryFile*>(stream); }

    zlib_filefunc64_def functions() {
        zlib_filefunc64_def calls{};
        calls.opaque = this;
        calls.zopen64_file = [](void* self, const void*, int) { return self; };
        calls.zread_file = [](void*, void* stream, void* buffer, uLong size) -> uLong {
            const std::size_t count = of(stream).bytes.copy(static_cast<char*>(buffer), size, of(stream).at);
            of(stream).at += count;
            return count;
        };
        calls.zwrite_file = [](void*, void* stream, const void* buffer, uLong size) -> uLong {
            of(stream).bytes.replace(of(stream).at, size, static_cast<const char*>(buffer), size);
            of(stream).at += size;
            return size;
        };
        calls.ztell64_file = [](void*, void* stream) -> ZPOS64_T { return of(stream).at; };
        calls.zseek64_file = [](void*, void* stream, ZPOS64_T offset, int origin) -> long {
            MemoryFile& file = of(stream);
            offset += origin == ZLIB_FILEFUNC_SEEK_END   ? file.bytes.size()
                      : origin == ZLIB_FILEFUNC_SEEK_CUR ? file.at
                                                         : 0;
            if (offset > file.bytes.size()) return -1;
            file.at = offset;
            return 0;
        };
        calls.zclose_file = [](void*, void*) { return 0; };
        calls.zerror_file = [](void*, void*) { return 0; };
        return calls;
    }
};

namespace {

/// Windows writes names in code page 437, with backslashes; other systems write UTF-8, flagged or not.
std::string decoded_name(std::string name) {
    constexpr std::u32string_view code_page_437 = U"ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿";
    std::ranges::replace(name, '\\', '/');
    if (to_utf8(code_points(name)) == name) return name;
    std::string decoded;
    for (const char c : name) {
        const std::size_t index = static_cast<unsigned char>(c) - 0x80U;
        decoded += index < code_page_437.size() ? to_utf8(code_page_437.substr(index, 1)) : std::string(1, c);
    }
    return decoded;
}

}  // namespace

struct ZipReader::Archive {
    MemoryFile memory;
    unzFile handle = nullptr;
};

ZipReader::ZipReader() : archive_(std::make_unique<Archive>()) {}

ZipReader::~ZipReader() {
    if (archive_->handle != nullptr) unzClose(archive_->handle);
}

std::shared_ptr<ZipReader> ZipReader::from_file(const os::Path& path) {
    auto reader = std::make_shared<ZipReader>();
    reader->archive_->handle = unzOpen64(path.c_str());
    reader->list_entries();
    return reader;
}

std::shared_ptr<ZipReader> ZipReader::from_bytes(std::string bytes) {
    auto reader = std::make_shared<ZipReader>();
    reader->archive_->memory.bytes = std::move(bytes);
    zlib_filefunc64_def functions = reader->archive_->memory.functions();
    reader->archive_->handle = unzOpen2_64("", &functions);
    reader->list_entries();
    return reader;
}

void ZipReader::list_entries() {
    constexpr std::size_t most_listed = 1'000'000;
    unzFile zip = archive_->handle;
    unz_global_info64 whole{};
    if (zip == nullptr || unzGetGlobalInfo64(zip, &whole) != UNZ_OK)
        throw Error("it is damaged, or is no zip; download or pack it again");
    std::string name(UINT16_MAX + 1, '\0');
    for (int status = whole.number_entry == 0 ? UNZ_END_OF_LIST_OF_FILE : unzGoToFirstFile(zip);
         status != UNZ_END_OF_LIST_OF_FILE; status = unzGoToNextFile(zip)) {
        unz_file_info64 info{};
        unz64_file_pos place{};
        if (status != UNZ_OK ||
            unzGetCurrentFileInfo64(zip, &info, name.data(), name.size(), nullptr, 0, nullptr, 0) != UNZ_OK ||
            unzGetFilePos64(zip, &place) != UNZ_OK || entries_.size() == most_listed)
            throw Error("its list of files is damaged; download or pack it again");
        entries_.push_back({decoded_name(name.substr(0, info.size_filename)),
                            info.uncompressed_size,
                            (info.external_fa >> 16 & type_bits) == symbolic_link,
                            (info.flag & encrypted_flag) != 0,
                            {place.pos_in_zip_directory, place.num_of_file}});
    }
}

std::string ZipReader::read(const ZipEntry& entry, std::size_t most) {
    const std::lock_guard lock(mutex_);
    unzFile zip = archive_->handle;
    const unz64_file_pos place = {entry.place.first, entry.place.second};
    std::string content(std::min<std::uint64_t>(entry.bytes, most), '\0');
    const bool opened = unzGoToFilePos64(zip, &place) == UNZ_OK && unzOpenCurrentFile(zip) == UNZ_OK;
    const bool complete =
        opened &&
        unzReadCurrentFile(zip, content.data(), static_cast<unsigned>(content.size())) == std::ssize(content);
    if ((opened && unzCloseCurrentFile(zip) != UNZ_OK) || !complete)
        throw Error(formatted("{} is damaged in the zip, or packed in an unusual way; pack it again",
                              abridged(entry.path, 100)));
    return content;
}

std::string zip_of(const std::vector<ZippedFile>& files) {
    MemoryFile memory;
    zlib_filefunc64_def functions = memory.functions();
    zipFile zip = zipOpen2_64("", APPEND_STATUS_CREATE, nullptr, &functions);
    bool written = zip != nullptr;
    for (const ZippedFile& file : files) {
        zip_fileinfo info{};
        info.tmz_date.tm_year = 2000;
        info.tmz_date.tm_mday = 1;
        info.external_fa = (regular_file | (file.executable ? 0755 : 0644)) << 16;
        written = written &&
                  zipOpenNewFileInZip4(zip, file.path.c_str(), &info, nullptr, 0, nullptr, 0, nullptr,
                                       Z_DEFLATED, Z_BEST_SPEED, 0, -MAX_WBITS, DEF_MEM_LEVEL,
                                       Z_DEFAULT_STRATEGY, nullptr, 0, made_on_unix, utf8_flag) == ZIP_OK &&
                  zipWriteInFileInZip(zip, file.content.data(), static_cast<unsigned>(file.content.size())) ==
                      ZIP_OK &&
                  zipCloseFileInZip(zip) == ZIP_OK;
    }
    if (zipClose(zip, nullptr) != ZIP_OK || !written) throw Error("cannot pack the zip");
    return std::move(memory.bytes);
}

}  // namespace mazewalk
