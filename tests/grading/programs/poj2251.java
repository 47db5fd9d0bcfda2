import java.util.*;

public class Main {
  static int[][] steps = {{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}};

  public static void main(String[] arguments) {
    Scanner in = new Scanner(System.in);
    while (true) {
      int levels = in.nextInt(), rows = in.nextInt(), cols = in.nextInt();
      if (levels == 0) break;
      char[][][] map = new char[levels][rows][];
      Deque<int[]> queue = new ArrayDeque<>();
      for (int l = 0; l < levels; l++) {
        for (int r = 0; r < rows; r++) {
          String row = in.next();
          map[l][r] = row.toCharArray();
          if (row.contains("S")) queue.add(new int[] {l, r, row.indexOf('S'), 0});
        }
      }
      int answer = -1;
      while (!queue.isEmpty() && answer < 0) {
        int[] at = queue.pollFirst();
        for (int[] step : steps) {
          int l = at[0] + step[0], r = at[1] + step[1], c = at[2] + step[2];
          if (l < 0 || r < 0 || c < 0 || l >= levels || r >= rows || c >= cols) continue;
          if (map[l][r][c] == 'E') answer = at[3] + 1;
          if (map[l][r][c] != '.') continue;
          map[l][r][c] = '#';
          queue.add(new int[] {l, r, c, at[3] + 1});
        }
      }
      System.out.println(answer < 0 ? "Trapped!" : "Escaped in " + answer + " minute(s).");
    }
  }
}
