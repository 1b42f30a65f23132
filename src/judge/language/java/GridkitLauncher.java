import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Scanner;
import java.util.StringJoiner;

/**
 * Calls a solution, whatever its classes are named. The first line of launch.txt lists them. For a function, its
 * name, the case's file and the result's file follow.
 */
public final class GridkitLauncher {
    public static void main(String[] arguments) throws Throwable {
        Scanner launch = new Scanner(GridkitLauncher.class.getResourceAsStream("launch.txt"), "UTF-8");
        String[] classes = launch.nextLine().split(" ");
        try {
            if (launch.hasNext()) {
                callFunction(classes, launch.next(), launch.next(), launch.next());
            } else {
                callMain(classes, arguments);
            }
        } catch (InvocationTargetException wrapped) {
            throw withoutOwnFrames(wrapped.getCause());
        }
    }

    /** Since Java 25, `main` needs no parameter. */
    private static void callMain(String[] classes, String[] arguments) throws Exception {
        Method main = find(classes, "main", new Class<?>[] {String[].class}, 1);
        if (main == null) main = find(classes, "main", null, 0);
        if (main == null) throw new NoSuchMethodException("no class has a method `main`");
        main.invoke(receiver(main), main.getParameterCount() == 0 ? new Object[0] : new Object[] {arguments});
    }

    private static void callFunction(String[] classes, String name, String caseFile, String resultFile) throws Exception {
        List<String> lines = Files.readAllLines(Paths.get(caseFile), StandardCharsets.UTF_8);
        Method function = find(classes, name, null, lines.size());
        if (function == null) {
            throw new NoSuchMethodException("no class has a method `" + name + "` with " + lines.size() + " parameter(s)");
        }
        Object[] values = new Object[lines.size()];
        for (int index = 0; index < values.length; index++) {
            values[index] = new GridkitLauncher(lines.get(index)).read(function.getGenericParameterTypes()[index]);
        }
        String result = spell(function.invoke(receiver(function), values));
        Files.write(Paths.get(resultFile), result.getBytes(StandardCharsets.UTF_8));
    }

    /** The first class's method of this name, a public one before others, or null. Null `types` are any. */
    private static Method find(String[] classes, String name, Class<?>[] types, int count) throws Exception {
        for (String className : classes) {
            Method found = null;
            Class<?> owner = Class.forName(className, false, ClassLoader.getSystemClassLoader());
            for (Method method : owner.getDeclaredMethods()) {
                boolean fits =
                        types == null ? method.getParameterCount() == count : Arrays.equals(method.getParameterTypes(), types);
                if (fits && method.getName().equals(name) && (found == null || Modifier.isPublic(method.getModifiers()))) {
                    found = method;
                }
            }
            if (found != null) {
                found.setAccessible(true);
                return found;
            }
        }
        return null;
    }

    private static Object receiver(Method method) throws Exception {
        return Modifier.isStatic(method.getModifiers()) ? null : instance(method.getDeclaringClass());
    }

    /** An inner class needs an instance of the class around it. */
    private static Object instance(Class<?> kind) throws Exception {
        boolean isInner = kind.isMemberClass() && !Modifier.isStatic(kind.getModifiers());
        Constructor<?> constructor =
                isInner ? kind.getDeclaredConstructor(kind.getEnclosingClass()) : kind.getDeclaredConstructor();
        constructor.setAccessible(true);
        return isInner ? constructor.newInstance(instance(kind.getEnclosingClass())) : constructor.newInstance();
    }

    private static Throwable withoutOwnFrames(Throwable error) {
        List<StackTraceElement> frames = new ArrayList<>();
        for (StackTraceElement frame : error.getStackTrace()) {
            String owner = frame.getClassName();
            if (!owner.equals("GridkitLauncher") && !owner.contains(".reflect.")) frames.add(frame);
        }
        error.setStackTrace(frames.toArray(new StackTraceElement[0]));
        return error;
    }

    private static String spell(Object value) {
        StringJoiner items = new StringJoiner(",", "[", "]");
        if (value instanceof Iterable) {
            for (Object item : (Iterable<?>) value) items.add(spell(item));
            return items.toString();
        }
        if (value != null && value.getClass().isArray()) {
            for (int index = 0; index < Array.getLength(value); index++) items.add(spell(Array.get(value, index)));
            return items.toString();
        }
        if (!(value instanceof CharSequence || value instanceof Character)) return String.valueOf(value);
        StringBuilder text = new StringBuilder("\"");
        for (char unit : value.toString().toCharArray()) {
            text.append(unit < ' ' || unit == '"' || unit == '\\' ? String.format("\\u%04x", (int) unit) : unit);
        }
        return text.append('"').toString();
    }

    // The rest reads one value, which the tool has written with no white space and few escapes.
    private final String text;
    private int at;

    private GridkitLauncher(String text) {
        this.text = text;
    }

    private Object read(Type type) {
        if (type instanceof ParameterizedType) return readItems(((ParameterizedType) type).getActualTypeArguments()[0]);
        Class<?> kind = (Class<?>) type;
        if (kind.isArray()) {
            List<Object> items = readItems(kind.getComponentType());
            Object array = Array.newInstance(kind.getComponentType(), items.size());
            for (int index = 0; index < items.size(); index++) Array.set(array, index, items.get(index));
            return array;
        }
        if (text.charAt(at) == '"') return readString();
        int start = at;
        while (at < text.length() && text.charAt(at) != ',' && text.charAt(at) != ']') at++;
        String word = text.substring(start, at);
        if (kind == int.class || kind == Integer.class) return Integer.valueOf(word);
        if (kind == long.class || kind == Long.class) return Long.valueOf(word);
        if (kind == double.class || kind == Double.class) return Double.valueOf(word);
        if (word.equals("true") || word.equals("false")) return Boolean.valueOf(word);
        throw new IllegalArgumentException("the signature gives " + word + " for a " + kind.getSimpleName());
    }

    private List<Object> readItems(Type item) {
        if (text.charAt(at++) != '[') throw new IllegalArgumentException("the signature has no array here");
        List<Object> items = new ArrayList<>();
        while (text.charAt(at) != ']') {
            if (!items.isEmpty()) at++;
            items.add(read(item));
        }
        at++;
        return items;
    }

    private String readString() {
        StringBuilder string = new StringBuilder();
        for (at++; text.charAt(at) != '"'; at++) {
            if (text.startsWith("\\u", at)) {
                string.append((char) Integer.parseInt(text.substring(at + 2, at + 6), 16));
                at += 5;
            } else {
                if (text.charAt(at) == '\\') at++;
                string.append(text.charAt(at));
            }
        }
        at++;
        return string.toString();
    }
}
