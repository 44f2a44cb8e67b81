#pragma once

#include <map>
#include <memory>

#include "common/transport/transport.hpp"

namespace sz {

/// A perfect network inside one process. Put a `BadLink` around an end to spoil it. It must outlive its ends.
class FakeNetwork {
public:
    /// A transport that can dial, and can be dialled, at this endpoint.
    [[nodiscard]] std::unique_ptr<Transport> attach(Endpoint endpoint);

private:
    class End;
    std::map<Endpoint, End*> ends_;
    std::uint64_t connections_ = 0;
};

}  // namespace sz
