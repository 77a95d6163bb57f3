#include "service/refusal.hpp"

#include "service/json.hpp"

namespace clearboard::service {

Refusal Refusal::caught() {
  try {
    throw;
  } catch (const Refusal& refusal) {
    return refusal;
  } catch (const InputError& error) {
    return Refusal(error.what(), Kind::bad_request, error.line());
  } catch (const std::invalid_argument& error) {
    return Refusal(error.what());
  } catch (const std::bad_alloc&) {
    return Refusal("out of memory", Kind::out_of_memory);
  } catch (const std::exception& error) {
    return Refusal(std::string("internal fault: ") + error.what(), Kind::internal);
  }
}

std::string Refusal::reply() const { return JsonObject().error(line_, what()).line(); }

}  // namespace clearboard::service
