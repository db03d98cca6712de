#pragma once

#include "app/files/data_folder.h"
#include "core/storage/reconcile.h"

namespace parlor::app {

// A value whose file must never be started afresh. While that file cannot be read, changes go to
// NAME.meanwhile, and are carried over once it can.
template <class T>
class RecordFile {
public:
    using Outcome = platform::SafeFile::Outcome;
    struct Codec {
        std::string (*encode)(const T&) = nullptr;
        Expected<T, FileFault> (*decode)(std::string_view) = nullptr;
    };

    // `report` hears how each reading went.
    RecordFile(DataFolder& folder, const std::string& name, Codec codec,
               std::function<void(const Outcome&)> report)
        : folder_(folder),
          file_(folder.file(name, DataFolder::Kind::Record)),
          meanwhile_(folder.file(name + ".meanwhile")),
          codec_(codec),
          report_(std::move(report)) {}

    // Read when it is first wanted.
    const T& value() {
        if (!value_) {
            readMeanwhile();
            read();
        }
        return *value_;
    }

    // Returns whether that made a difference.
    bool change(const std::function<void(T&)>& edit) {
        T changed = value();
        edit(changed);
        if (changed == *value_) {
            return false;
        }
        value_ = std::move(changed);
        if (base_) {
            writeMeanwhile();
        } else {
            folder_.write(file_, codec_.encode(*value_));
            tidy();
        }
        return true;
    }

    bool unread() const { return base_.has_value(); }

    // Returns whether a file that was unread has now been read.
    bool tryAgain() {
        if (!unread()) {
            return false;
        }
        read();
        return !unread();
    }

    // Drops the changes made meanwhile, once the file itself has them.
    void tidy() {
        if (!base_ && !file_.dirty() && std::exchange(hasMeanwhile_, false)) {
            meanwhile_.remove();
        }
    }

private:
    void readMeanwhile() {
        hasMeanwhile_ = meanwhile_
                            .load([this](std::string_view bytes) -> std::optional<FileFault> {
                                const auto both = decodeMeanwhile(bytes);
                                if (!both) {
                                    return both.error();
                                }
                                const auto base = codec_.decode(both->base);
                                const auto ours = codec_.decode(both->ours);
                                if (!base || !ours) {
                                    return (base ? ours : base).error();
                                }
                                base_ = *base;
                                value_ = *ours;
                                return std::nullopt;
                            })
                            .loaded;
    }

    void writeMeanwhile() {
        hasMeanwhile_ = true;
        folder_.write(meanwhile_, encodeMeanwhile({codec_.encode(*base_), codec_.encode(*value_)}));
    }

    void read() {
        std::optional<T> found;
        const Outcome outcome = file_.loadInto(found, codec_.decode);
        const T stored = found.value_or(T());
        if (!base_) {
            base_ = value_ = stored;
        }
        if (!outcome.unread) {
            carryOverTo(stored);
        }
        report_(outcome);
    }

    void carryOverTo(const T& stored) {
        // If they are equal, a kill came between the two writes below and tidy().
        value_ = *value_ == stored ? stored : reconciled(*base_, *value_, stored);
        if (*value_ != stored) {
            base_ = stored;
            writeMeanwhile();
            folder_.write(file_, codec_.encode(*value_));
        }
        base_.reset();
        tidy();
    }

    DataFolder& folder_;
    platform::SafeFile& file_;
    platform::SafeFile& meanwhile_;
    Codec codec_;
    std::function<void(const Outcome&)> report_;
    std::optional<T> value_;
    // What the value started from; empty unless the file is unread.
    std::optional<T> base_;
    bool hasMeanwhile_ = false;
};

}  // namespace parlor::app
