#include "driver/workers.h"

#include "driver/confinement.h"

#include "llvm/Support/Errno.h"

#include <csignal>
#include <cstring>
#include <list>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace llvm;

namespace intrinsify {
namespace {

/// Moves all the bytes with `::send` or `::recv`. False if the other side is gone.
bool transfer(auto call, int socket, void *data, size_t size) {
  for (size_t done = 0; done < size;) {
    ssize_t moved = sys::RetryAfterSignal(-1, call, socket, static_cast<char *>(data) + done,
                                          size - done, MSG_NOSIGNAL);
    if (moved <= 0)
      return false;
    done += moved;
  }
  return true;
}

struct Header {
  size_t size = 0;
  size_t isFailure = 0; ///< The text is then its cause, and the worker has ended.
};

void sendReply(int socket, StringRef text, bool isFailure) {
  Header header = {text.size(), isFailure};
  transfer(::send, socket, &header, sizeof header);
  transfer(::send, socket, const_cast<char *>(text.data()), text.size());
}

[[noreturn]] void serve(int socket, WorkerLimits limits, function_ref<std::string(size_t)> work) {
  static const int parent = socket;
  ::prctl(PR_SET_PDEATHSIG, SIGKILL);
  confineProcess(limits.mebibytes, [](StringRef cause) {
    sendReply(parent, cause, /*isFailure=*/true);
    ::_exit(1);
  });
  for (size_t index = 0; transfer(::recv, socket, &index, sizeof index);) {
    ::alarm(limits.secondsPerItem);
    std::string result = work(index);
    ::alarm(0);
    sendReply(socket, result, /*isFailure=*/false);
  }
  ::_exit(0);
}

struct Reply {
  bool isFailure = false;
  std::string text;
};

struct Worker {
  pid_t process = 0;
  int socket = -1;
  size_t item = 0;

  std::optional<Reply> receive() const {
    Header header;
    if (!transfer(::recv, socket, &header, sizeof header))
      return std::nullopt;
    Reply reply = {header.isFailure != 0, std::string(header.size, 0)};
    return transfer(::recv, socket, reply.text.data(), header.size)
               ? std::optional(std::move(reply))
               : std::nullopt;
  }

  /// Returns the signal that ended it, if any.
  int stop() const {
    // Later workers hold copies of the socket, so closing ours would tell this one nothing.
    ::shutdown(socket, SHUT_RDWR);
    ::close(socket);
    int status = 0;
    sys::RetryAfterSignal(-1, ::waitpid, process, &status, 0);
    return WIFSIGNALED(status) ? WTERMSIG(status) : 0;
  }
};

Error describeEnd(int signal, unsigned seconds) {
  if (signal == SIGALRM)
    return createStringError("it took longer than the --timeout of " + Twine(seconds) + " s");
  return createStringError(Twine("Clang crashed (") +
                           (signal ? ::strsignal(signal) : "fatal error") + ")");
}

} // namespace

Error runInWorkers(size_t count, WorkerLimits limits, function_ref<std::string(size_t)> work,
                   function_ref<void(size_t, Expected<std::string>)> done) {
  std::list<Worker> workers;
  size_t next = 0;
  auto assign = [&](Worker &worker) {
    worker.item = next++;
    transfer(::send, worker.socket, &worker.item, sizeof worker.item);
  };
  while (next < count || !workers.empty()) {
    while (next < count && workers.size() < limits.processes) {
      int ends[2] = {};
      pid_t process = ::socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == 0 ? ::fork() : -1;
      if (process < 0)
        return createStringError("cannot start a worker: " + sys::StrError());
      ::close(ends[process == 0 ? 0 : 1]);
      if (process == 0)
        serve(ends[1], limits, work);
      assign(workers.emplace_back(Worker{process, ends[0]}));
    }

    std::vector<pollfd> sockets;
    for (const Worker &worker : workers)
      sockets.push_back({worker.socket, POLLIN, 0});
    sys::RetryAfterSignal(-1, ::poll, sockets.data(), sockets.size(), -1);
    auto socket = sockets.begin();
    workers.remove_if([&](Worker &worker) {
      if (!(socket++)->revents)
        return false;
      size_t item = worker.item;
      std::optional<Reply> reply = worker.receive();
      if (!reply || reply->isFailure) {
        int signal = worker.stop();
        done(item,
             reply ? createStringError(reply->text) : describeEnd(signal, limits.secondsPerItem));
        return true;
      }
      bool isIdle = next == count;
      if (isIdle)
        worker.stop();
      else
        assign(worker);
      done(item, std::move(reply->text));
      return isIdle;
    });
  }
  return Error::success();
}

} // namespace intrinsify
