// Threads that share out many short rounds of numbered tasks. They live for one call from Python, and wait
// for the next round without sleeping, since waking up would take as long as a round.
#pragma once

#include <atomic>
#include <exception>
#include <functional>
#include <system_error>
#include <thread>
#include <vector>

namespace troef {

class ThreadPool {
 public:
  using Task = std::function<void(int thread, int number)>;

  // The caller is thread 0.
  explicit ThreadPool(int threads) {
    threads_.reserve(threads);
    try {
      for (int thread = 1; thread < threads; ++thread)
        threads_.emplace_back([this, thread] {
          while (!closed_)
            if (!do_task(thread)) std::this_thread::yield();
        });
    } catch (const std::system_error&) {  // Fewer threads give the same result.
    }
  }

  ~ThreadPool() {
    closed_ = true;
    for (std::thread& thread : threads_) thread.join();
  }

  // If a task throws, the rest are dropped and this throws the same.
  void run(int count, const Task& task) {
    task_ = &task;
    unfinished_ = count_ = count;
    untaken_ = count;
    while (unfinished_ > 0)
      if (!do_task(0)) std::this_thread::yield();
    if (failed_) std::rethrow_exception(failure_);
  }

 private:
  bool do_task(int thread) {
    int untaken = untaken_;
    if (untaken == 0 || !untaken_.compare_exchange_strong(untaken, untaken - 1)) return false;
    try {
      if (!failed_) (*task_)(thread, count_ - untaken);
    } catch (...) {
      if (!failed_.exchange(true)) failure_ = std::current_exception();
    }
    --unfinished_;
    return true;
  }

  std::vector<std::thread> threads_;
  const Task* task_ = nullptr;
  int count_ = 0;
  std::atomic<int> untaken_{0}, unfinished_{0};
  std::atomic<bool> closed_{false}, failed_{false};
  std::exception_ptr failure_;
};

}  // namespace troef
