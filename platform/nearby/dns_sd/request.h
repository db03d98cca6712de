#pragma once

#include <dns_sd.h>

#include <QSocketNotifier>
#include <QTimer>
#include <functional>
#include <memory>

namespace parlor::platform {

// A standing question to the system's DNS-SD daemon, put again whenever it fails.
class Request : public QObject {
    Q_OBJECT

public:
    // Calls one of the DNSService functions. Its callback should only note the reply and tell
    // check() of the error, as the daemon's library is in the middle of a call.
    using Ask = std::function<DNSServiceErrorType(DNSServiceRef* reference)>;

    // Connect to the signals first.
    void start(Ask ask);
    ~Request() override;

    // True if all is well.
    bool check(DNSServiceErrorType error);

signals:
    void accepted();
    void replied();
    // What was heard so far no longer holds.
    void failed(const QString& trouble);

private:
    void ask();
    void readReply();
    void fail();
    void withdraw();

    Ask ask_;
    DNSServiceRef reference_ = nullptr;
    DNSServiceErrorType error_ = kDNSServiceErr_NoError;
    std::unique_ptr<QSocketNotifier> notifier_;
};

}  // namespace parlor::platform
