#include <QCoreApplication>
#include <QJniObject>
#include <QTimer>

#include "platform/nearby/android/listing.h"
#include "platform/nearby/discovery.h"

namespace parlor::platform {
namespace {

constexpr auto kJavaAnnouncer = "org/parlor/Announcer";
constexpr auto kJavaBrowser = "org/parlor/Browser";
constexpr std::chrono::milliseconds kPollInterval{500};

QJniObject appContext() {
    return QNativeInterface::QAndroidApplication::context();
}

QJniObject javaString(const QString& text) {
    return QJniObject::fromString(text);
}

class NsdAnnouncer final : public Service {
public:
    NsdAnnouncer(const ServiceRecord& serviceRecord, quint16 port) {
        announcer_ = QJniObject(kJavaAnnouncer,
                                "(Landroid/content/Context;Ljava/lang/String;Ljava/lang/String;I)V",
                                appContext().object(), javaString(kServiceType).object(),
                                javaString(serviceName(serviceRecord, port)).object(), jint{port});
        const TextRecord record = recordOf(serviceRecord);
        for (const QByteArray& key : record.keys()) {
            announcer_.callMethod<void>("put", "(Ljava/lang/String;Ljava/lang/String;)V",
                                        javaString(key).object(), javaString(record[key]).object());
        }
        timer_.callOnTimeout(this, [this] { poll(); });
        timer_.start(kPollInterval);
        poll();
    }

    ~NsdAnnouncer() override { announcer_.callMethod<void>("close", "()V"); }

private:
    void poll() {
        const bool well = announcer_.callMethod<jboolean>("poll", "()Z") != JNI_FALSE;
        setTrouble(
            well ? QString()
                 : Service::tr("Android will not list this table. Guests can type the address."));
    }

    QJniObject announcer_;
    QTimer timer_;
};

class NsdBrowser final : public Browser {
public:
    NsdBrowser() {
        browser_ =
            QJniObject(kJavaBrowser, "(Landroid/content/Context;Ljava/lang/String;I)V",
                       appContext().object(), javaString(kServiceType).object(), jint{kMostTables});
        timer_.callOnTimeout(this, [this] { poll(); });
        timer_.start(kPollInterval);
        poll();
    }

    ~NsdBrowser() override { browser_.callMethod<void>("close", "()V"); }

    QList<ServiceRecord> tables() const override { return tables_; }

private:
    void poll() {
        const bool well = browser_.callMethod<jboolean>("poll", "()Z") != JNI_FALSE;
        const QList<ServiceRecord> tables = serviceRecordsIn(
            browser_.callObjectMethod("tables", "()Ljava/lang/String;").toString());
        if (std::exchange(tables_, tables) != tables) {
            emit changed();
        }
        setTrouble(well
                       ? QString()
                       : Service::tr(
                             "Android will not look for tables. You can type the host's address."));
    }

    QJniObject browser_;
    QTimer timer_;
    QList<ServiceRecord> tables_;
};

}  // namespace

std::unique_ptr<Service> announceTable(const ServiceRecord& serviceRecord, quint16 port) {
    return std::make_unique<NsdAnnouncer>(serviceRecord, port);
}

std::unique_ptr<Browser> browseTables() {
    return std::make_unique<NsdBrowser>();
}

}  // namespace parlor::platform
