#include "editor/document/EditCoordinator.h"

#include "editor/document/Transaction.h"

namespace diorama {

void EditCoordinator::cancelTransaction()
{
    if (m_transaction) m_transaction->cancel();
}

} // namespace diorama
