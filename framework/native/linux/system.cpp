#include "native/system.hpp"

#include <dlfcn.h>
#include <fcntl.h>
#include <malloc.h>
#include <poll.h>
#include <sched.h>
#include <sys/ioctl.h>
#include <sys/signalfd.h>
#include <sys/stat.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <boost/algorithm/string/replace.hpp>
#include <cmath>
#include <csignal>
#include <fstream>

namespace dedoku::native {
namespace {

struct CrashSignal {
  int number;
  std::string_view name;
  bool recurs;  ///< Whether the fault comes again when its handler returns.
};
constexpr std::array<CrashSignal, 6> crash_signals{{{SIGSEGV, "SIGSEGV", true},
                                                    {SIGBUS, "SIGBUS", true},
                                                    {SIGFPE, "SIGFPE", true},
                                                    {SIGILL, "SIGILL", true},
                                                    {SIGABRT, "SIGABRT", false},
                                                    {SIGTRAP, "SIGTRAP", false}}};
constinit std::atomic<void (*)(std::string_view, const void*)> crash_handler = nullptr;
constinit std::array<struct sigaction, NSIG> usual_actions{};

void on_crash_signal(int number, siginfo_t* fault, void* /*context*/) {
  const CrashSignal& signal = *std::ranges::find(crash_signals, number, &CrashSignal::number);
  const bool is_fault = signal.recurs && fault->si_code > 0;
  crash_handler.load()(signal.name, is_fault ? fault->si_addr : nullptr);
  sigaction(number, &usual_actions[number], nullptr);
  if (!is_fault) raise(number);
}

/// Reads single keys, unechoed, while it lasts. Signals are held back until the terminal is as it
/// was, so that none can end or suspend the program with the terminal changed.
class KeyMode {
 public:
  KeyMode() : terminal_(open("/dev/tty", O_RDWR | O_CLOEXEC)) {
    tcdrain(terminal_);  // a job in the background stops here, while it can still be killed
    sigset_t held;
    sigemptyset(&held);
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP}) sigaddset(&held, signal);
    pthread_sigmask(SIG_BLOCK, &held, &usual_mask_);
    signals_ = signalfd(-1, &held, SFD_CLOEXEC);
    tcgetattr(terminal_, &usual_mode_);
    termios mode = usual_mode_;
    mode.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO);
    mode.c_cc[VMIN] = 1;
    mode.c_cc[VTIME] = 0;
    tcsetattr(terminal_, TCSANOW, &mode);
  }
  KeyMode(const KeyMode&) = delete;
  KeyMode& operator=(const KeyMode&) = delete;
  ~KeyMode() {
    tcsetattr(terminal_, TCSANOW, &usual_mode_);
    close(signals_);
    close(terminal_);
    pthread_sigmask(SIG_SETMASK, &usual_mask_, nullptr);
  }

  [[nodiscard]] char wait() const {
    if (terminal_ < 0) return end_of_input;
    constexpr std::chrono::milliseconds for_ever{-1};
    if (first_readable(std::array{signals_, terminal_}, for_ever) != terminal_) return no_key;
    char key = no_key;
    return read(terminal_, &key, 1) == 1 ? key : end_of_input;
  }

 private:
  int terminal_;
  int signals_ = -1;
  sigset_t usual_mask_{};
  termios usual_mode_{};
};

}  // namespace

std::vector<std::string> start_program(int argc, const char* const* argv) {
#ifdef __GLIBC__
  // Otherwise it gives back the memory of each run of results, and must fetch it again for the
  // next.
  constexpr int kept_bytes = 2 << 20;
  mallopt(M_MMAP_THRESHOLD, kept_bytes);
  mallopt(M_TRIM_THRESHOLD, 2 * kept_bytes);
#endif
  return {argv + std::min(argc, 1), argv + argc};
}

std::string environment_value(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

std::string shell_word(const std::string& text) {
  const bool is_plain =
      !text.empty() && text.find_first_of(" \t\n'\"\\$`&|;<>()*?[]{}#~!=") == std::string::npos;
  return is_plain ? text : "'" + boost::replace_all_copy(text, "'", R"('\'')") + "'";
}

// std::thread::hardware_concurrency() and Boost count all of the machine's cores. They heed neither
// taskset nor a container's limit, so they would start 64 threads where 2 may run.
int usable_cores() {
  cpu_set_t set;
  const int cores = sched_getaffinity(0, sizeof(set), &set) == 0 ? CPU_COUNT(&set) : 1;
  // A container sees its own limit at the root: in one file with cgroups v2, in two with v1.
  double quota = 0;
  double period = 0;
  std::ifstream("/sys/fs/cgroup/cpu.max") >> quota >> period;
  std::ifstream("/sys/fs/cgroup/cpu/cpu.cfs_quota_us") >> quota;
  std::ifstream("/sys/fs/cgroup/cpu/cpu.cfs_period_us") >> period;
  if (quota <= 0 || period <= 0) return cores;
  return static_cast<int>(std::min<double>(cores, std::ceil(quota / period)));
}

const char path_list_separator = ':';

void keep_loaded(const std::filesystem::path& file) {
  if (void* library = dlopen(file.c_str(), RTLD_NOW | RTLD_NOLOAD | RTLD_NODELETE))
    dlclose(library);
}

int open_to_read(const std::filesystem::path& file) {
  return open(file.c_str(), O_RDONLY | O_CLOEXEC);
}

bool is_same_file(int one, int other) {
  struct stat first{};
  struct stat second{};
  return fstat(one, &first) == 0 && fstat(other, &second) == 0 && first.st_dev == second.st_dev &&
         first.st_ino == second.st_ino;
}

std::optional<int> first_readable(std::span<const int> descriptors,
                                  std::chrono::milliseconds patience) {
  std::vector<pollfd> requests;
  requests.reserve(descriptors.size());
  for (const int descriptor : descriptors) requests.push_back({descriptor, POLLIN, 0});
  poll(requests.data(), requests.size(), static_cast<int>(patience.count()));
  const auto ready = std::ranges::find_if(requests, [](pollfd one) { return one.revents != 0; });
  return ready != requests.end() ? std::optional(ready->fd) : std::nullopt;
}

int write_all(int descriptor, std::string_view text) {
  while (!text.empty()) {
    const ssize_t written = write(descriptor, text.data(), text.size());
    if (written >= 0) {
      text.remove_prefix(static_cast<std::size_t>(written));
    } else if (errno == EAGAIN) {
      pollfd writable{descriptor, POLLOUT, 0};
      poll(&writable, 1, -1);
    } else if (errno != EINTR) {
      return errno;
    }
  }
  return 0;
}

bool is_terminal(int descriptor) { return isatty(descriptor) != 0; }

bool enable_escape_codes(int descriptor) { return is_terminal(descriptor); }

int terminal_width(int descriptor) {
  winsize size{};
  return ioctl(descriptor, TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}

bool has_keyboard() { return std::ifstream("/dev/tty").is_open(); }

char read_key(const std::function<void()>& prompt) {
  const KeyMode mode;
  prompt();
  return mode.wait();
}

void handle_interrupts(void (*handler)(int)) {
  struct sigaction action{};
  action.sa_handler = handler;
  action.sa_flags = SA_RESTART;
  for (const int signal : {SIGINT, SIGTERM}) {
    struct sigaction& usual = usual_actions[signal];
    if (handler != nullptr) sigaction(signal, nullptr, &usual);
    // One that is ignored, as Ctrl-C is in a script's background job, stays so.
    if (usual.sa_handler != SIG_IGN)
      sigaction(signal, handler != nullptr ? &action : &usual, nullptr);
  }
}

std::thread thread_without_signals(std::function<void()> work) {
  sigset_t all;
  sigset_t usual;
  sigfillset(&all);
  pthread_sigmask(SIG_BLOCK, &all, &usual);
  std::thread thread(std::move(work));
  pthread_sigmask(SIG_SETMASK, &usual, nullptr);
  return thread;
}

void widen_pipe(int descriptor) {
  constexpr int most_granted = 1 << 20;
  fcntl(descriptor, F_SETPIPE_SZ, most_granted);
}

void die_of(int signal) {
  std::signal(signal, SIG_DFL);
  kill(getpid(), signal);
}

void handle_crashes(void (*handler)(std::string_view, const void*)) {
  if (crash_handler.exchange(handler) != nullptr) return;
  struct sigaction action{};
  action.sa_sigaction = on_crash_signal;
  action.sa_flags = SA_ONSTACK | SA_SIGINFO;
  for (const CrashSignal& signal : crash_signals) {
    sigaction(signal.number, &action, &usual_actions[signal.number]);
  }
}

std::shared_ptr<void> reserve_crash_stack() {
  using Stack = std::array<char, std::size_t{128} << 10U>;
  auto stack = std::make_shared<Stack>();
  const stack_t own{.ss_sp = stack->data(), .ss_flags = 0, .ss_size = stack->size()};
  stack_t usual{};
  sigaltstack(&own, &usual);
  return {stack.get(), [stack, usual](void* /*unused*/) { sigaltstack(&usual, nullptr); }};
}

}  // namespace dedoku::native
