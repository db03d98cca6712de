#pragma once

#include <QtQml/qqmlregistration.h>
#include <QAbstractListModel>

namespace parlor::app {

// Rows of named values for a QML view, whose delegates declare them as required properties.
class RowModel : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The app fills its own lists")
    Q_PROPERTY(int count READ count NOTIFY countChanged)

public:
    // Each in the order of the roles.
    using Rows = QList<QVariantList>;

    RowModel(QByteArrayList roles, QObject* parent);

    int count() const { return static_cast<int>(rows_.size()); }
    // Changes rows in place, so their delegates live on and can animate.
    void update(const Rows& rows);
    // Destroys every delegate first.
    void replace(const Rows& rows);

    int rowCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

signals:
    void countChanged();

private:
    QByteArrayList roles_;
    Rows rows_;
};

}  // namespace parlor::app
