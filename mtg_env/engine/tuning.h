/* Cheaper forms of the calls into Python that mypyc's output makes most often. They change no
   behaviour, and the package works without them. The build puts this after mypyc's own headers in
   each C file, and defines TUNING_DEFINITIONS in one of them.

   The rules make and drop a few short lists and small objects at every decision. Keeping those for
   reuse is safe only under the GIL, and depends on the layout of CPython's objects. */

#if PY_VERSION_HEX < 0x030E0000 && !defined(Py_GIL_DISABLED) && !defined(Py_REF_DEBUG)

/* Short lists are emptied and kept with their storage, instead of being freed. */
#define SPARE_LISTS 64
#define LONGEST_SPARE_LIST 32
void release(PyObject *object);
PyObject *new_list(Py_ssize_t size);
PyObject *pop_in_place(PyObject *list, CPyTagged index);

#ifdef TUNING_DEFINITIONS
static PyListObject *spare_lists[SPARE_LISTS];
static int spare_list_count;

__attribute__((noinline)) void release(PyObject *object) {
    PyListObject *list = (PyListObject *)object;
    if (Py_IS_TYPE(object, &PyList_Type) && list->allocated <= LONGEST_SPARE_LIST) {
        Py_SET_REFCNT(list, 1); /* dropping an item can start the garbage collector */
        while (Py_SIZE(list) > 0) {
            Py_SET_SIZE(list, Py_SIZE(list) - 1);
            Py_XDECREF(list->ob_item[Py_SIZE(list)]);
        }
        if (spare_list_count < SPARE_LISTS) {
            spare_lists[spare_list_count++] = list;
        } else {
            Py_DECREF(list);
        }
    } else {
        _Py_Dealloc(object);
    }
}

PyObject *new_list(Py_ssize_t size) {
    if (spare_list_count > 0 && (size_t)size <= (size_t)spare_lists[spare_list_count - 1]->allocated) {
        PyListObject *list = spare_lists[--spare_list_count];
        if (Py_REFCNT(list) == 1 && Py_SIZE(list) == 0) { /* gc.get_objects() can hand it out */
            for (Py_ssize_t place = 0; place < size; place++) list->ob_item[place] = NULL;
            Py_SET_SIZE(list, size);
            return (PyObject *)list;
        }
        Py_DECREF(list);
    }
    return PyList_New(size);
}

PyObject *pop_in_place(PyObject *list, CPyTagged index) {
    size_t size = PyList_GET_SIZE(list), place = index >> 1;
    if (CPyTagged_CheckLong(index) || place >= size) return CPyList_Pop(list, index);
    PyObject **items = ((PyListObject *)list)->ob_item, *item = items[place];
    if (place + 1 < size) memmove(items + place, items + place + 1, (size - place - 1) * sizeof item);
    Py_SET_SIZE(list, size - 1);
    return item;
}
#endif

static inline int append_in_place(PyObject *list, PyObject *item) {
    Py_ssize_t size = PyList_GET_SIZE(list);
    if (size >= ((PyListObject *)list)->allocated) return PyList_Append(list, item);
    PyList_SET_ITEM(list, size, Py_NewRef(item));
    Py_SET_SIZE(list, size + 1);
    return 0;
}

/* A generator's end is reported without raising StopIteration. */
static inline PyObject *next_item(PyObject *iterator) {
    PyAsyncMethods *methods = Py_TYPE(iterator)->tp_as_async;
    if (methods == NULL || methods->am_send == NULL) return PyIter_Next(iterator);
    PyObject *item;
    if (methods->am_send(iterator, Py_None, &item) == PYGEN_NEXT) return item;
    Py_XDECREF(item);
    return NULL;
}

/* The memory of objects that the garbage collector does not track is kept by size. */
#define LARGEST_SPARE_OBJECT 320
#define SPARE_OBJECTS 256
typedef struct { void *first; int count; } SpareObjects[LARGEST_SPARE_OBJECT / sizeof(void *) + 1];
extern SpareObjects spare_objects;
#ifdef TUNING_DEFINITIONS
SpareObjects spare_objects;
#endif

static inline int is_kept(PyTypeObject *type, size_t size) {
    return size <= LARGEST_SPARE_OBJECT && !PyType_IS_GC(type) && (size_t)type->tp_basicsize == size;
}

static inline PyObject *new_object(PyTypeObject *type, size_t size) {
    size_t kind = size / sizeof(void *);
    if (!is_kept(type, size) || spare_objects[kind].count == 0) return type->tp_alloc(type, 0);
    PyObject *object = spare_objects[kind].first;
    memcpy(&spare_objects[kind].first, object, sizeof(void *));
    spare_objects[kind].count--;
    memset(object, 0, size);
    Py_SET_TYPE(object, type);
    Py_SET_REFCNT(object, 1);
    return object;
}

static inline void free_object(PyObject *object, size_t size) {
    size_t kind = size / sizeof(void *);
    if (!is_kept(Py_TYPE(object), size) || spare_objects[kind].count == SPARE_OBJECTS) {
        Py_TYPE(object)->tp_free(object);
        return;
    }
    memcpy(object, &spare_objects[kind].first, sizeof(void *));
    spare_objects[kind].first = object;
    spare_objects[kind].count++;
}

#undef Py_DECREF
#if PY_VERSION_HEX < 0x030C0000
#define IS_MORTAL(object) 1
#else
#define IS_MORTAL(object) (!_Py_IsImmortal(object))
#endif
#define Py_DECREF(object) \
    do { \
        PyObject *dropped = (PyObject *)(object); \
        if (IS_MORTAL(dropped) && --dropped->ob_refcnt == 0) release(dropped); \
    } while (0)
#define PyList_New new_list
#define PyList_Append append_in_place
#define CPyList_Pop pop_in_place
#define PyIter_Next next_item

#else

#define new_object(type, size) (type)->tp_alloc(type, 0)
#define free_object(object, size) Py_TYPE(object)->tp_free(object)

#endif
